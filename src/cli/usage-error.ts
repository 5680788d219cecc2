/** The command was called wrongly, or its input cannot be used. The message is ready for the user. */
export class UsageError extends Error {}
