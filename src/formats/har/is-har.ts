const HAR_START =
  /^\s*\{[^{}]*?"log"\s*:\s*\{\s*(\}|"(version|creator|browser|pages|entries|comment|_\w*)"|"?\w*$)/;

/** Whether a file that starts with this text is a browser's HAR export. */
export const isHar = (start: string): boolean => HAR_START.test(start);
