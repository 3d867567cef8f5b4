package keyphrases.train.entity;

/**
 * One sentence to learn from. Features are numbered from 0.
 *
 * @param spellings by piece and by distance: the features of its spelling, shared with others
 * @param contexts by piece: its other features
 * @param labels by piece
 * @param unmarked by label: whether a piece that is labelled as outside all names may have it
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record TrainingSentence(int[][][] spellings, int[][] contexts, byte[] labels, boolean[] unmarked) {}
