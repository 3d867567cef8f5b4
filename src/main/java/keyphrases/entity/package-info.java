/**
 * Finds named entities with models and lists, and gives all mentions of one entity one type and one
 * name. {@link EntityFinder} is the way in; the other public types are what training needs.
 */
package keyphrases.entity;
