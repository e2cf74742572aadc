/**
 * Text in which every character stands alone and is one column wide: Latin letters, punctuation, arrows, lines,
 * blocks and ticks. That is all of the player's own text; only file names bring anything else.
 */
export const narrow =
	/^[\x1b -~\xa0-\xac\xae-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc✓✗\u2800-\u28ff]*$/;
