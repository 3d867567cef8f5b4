<?xml version="1.0" encoding="UTF-8"?>
<!-- Solr managed schema - automatically generated - DO NOT EDIT -->
<schema name="keyphrases" version="1.6">
  <uniqueKey>id</uniqueKey>
  <fieldType name="_nest_path_" class="solr.NestPathField" omitTermFreqAndPositions="true" omitNorms="true" maxCharsForDocValues="-1" multiValued="false" stored="false"/>
  <fieldType name="keyphrase_float" class="solr.FloatPointField"/>
  <fieldType name="keyphrase_long" class="solr.LongPointField"/>
  <fieldType name="keyphrase_string" class="solr.StrField"/>
  <fieldType name="keyphrase_words" class="solr.TextField" omitNorms="true" omitPositions="true">
    <analyzer type="index">
      <tokenizer name="whitespace"/>
      <filter delimiter="_" name="delimitedTermFrequency"/>
    </analyzer>
    <analyzer type="query">
      <tokenizer name="whitespace"/>
    </analyzer>
  </fieldType>
  <fieldType name="pdate" class="solr.DatePointField" docValues="true"/>
  <fieldType name="plong" class="solr.LongPointField" docValues="true"/>
  <fieldType name="string" class="solr.StrField" sortMissingLast="true" docValues="true"/>
  <fieldType name="text_general" class="solr.TextField" positionIncrementGap="100">
    <analyzer>
      <tokenizer name="standard"/>
      <filter name="lowercase"/>
    </analyzer>
  </fieldType>
  <field name="_nest_path_" type="_nest_path_"/>
  <field name="_root_" type="string" docValues="false" stored="false"/>
  <field name="_version_" type="plong" indexed="false" stored="false"/>
  <field name="category" type="string" multiValued="true"/>
  <field name="date" type="pdate"/>
  <field name="id" type="string" required="true"/>
  <field name="keyphrase_error" type="keyphrase_string" docValues="true" multiValued="false" indexed="true" stored="true"/>
  <field name="keyphrase_scores" type="keyphrase_float" docValues="false" multiValued="true" indexed="false" stored="true"/>
  <field name="keyphrase_stamp" type="keyphrase_string" docValues="true" multiValued="false" indexed="false" stored="true"/>
  <field name="keyphrase_summands" type="keyphrase_long" docValues="true" multiValued="true" indexed="false" stored="false" useDocValuesAsStored="true"/>
  <field name="keyphrase_textrank" type="keyphrase_float" docValues="false" multiValued="true" indexed="false" stored="true"/>
  <field name="keyphrase_weights" type="keyphrase_words" multiValued="false" indexed="true" stored="true"/>
  <field name="keyphrases" type="keyphrase_string" docValues="true" multiValued="true" indexed="true" stored="true"/>
  <field name="text" type="text_general" multiValued="true"/>
  <field name="title" type="text_general"/>
  <dynamicField name="entities_*" type="keyphrase_string" docValues="true" multiValued="true" indexed="true" stored="true"/>
  <dynamicField name="*_ss" type="string" multiValued="true"/>
  <dynamicField name="*_dt" type="pdate"/>
  <dynamicField name="*_s" type="string"/>
  <dynamicField name="*_t" type="text_general"/>
  <dynamicField name="*_l" type="plong"/>
</schema>