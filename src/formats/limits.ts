/** Characters in one line, row or archived bet. A real one has under 5,000. */
export const MAX_LINE_LENGTH = 1_000_000;

/** Levels of nesting in JSON. A real archive has six. */
export const MAX_DEPTH = 32;

/** Columns of a CSV. */
export const MAX_COLUMNS = 500;

/** Characters that may come before a file's first round or header row. */
export const MAX_PREAMBLE_LENGTH = 65_536;

/** Bytes of one file that a page opens: about ten million rounds. The command line has no such limit. */
export const MAX_FILE_BYTES = 4 * 1024 ** 3;

/** A workbook is read whole. These allow about 100,000 rounds. */
export const MAX_WORKBOOK_BYTES = 20 * 1024 ** 2;
export const MAX_WORKBOOK_XML_BYTES = 64 * 1024 ** 2;
export const MAX_SHEET_CELLS = 20_000_000;
