// `export/pages.js` writes these into the scripts.

/** A sum of all the export's files, which its pages carry too. */
declare const STAMP: string;
/** The size of the file of pictures and sounds. */
declare const MEDIA_BYTES: number;
/** `name=size,end` for each part that comes during play, where `end` is its last bytes in hex. */
declare const LATER_PARTS: string;
/** `name=SHA-1` for each file that the worker keeps, with spaces between them. */
declare const FILE_SUMS: string;
