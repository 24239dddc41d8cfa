// `export/pages.js` writes these into the scripts.

/** A sum of all the export's files, which its pages carry too. */
declare const STAMP: string;
/** The size of the file of pictures and sounds. */
declare const MEDIA_BYTES: number;
/** `name=SHA-1` for each file that the worker keeps, with spaces between them. */
declare const FILE_SUMS: string;
