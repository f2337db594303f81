/** In characters, as are the other lengths. */
export const MAX_TEXT_LENGTH = 8_000_000;
/** Of a paste or a packed team. JSON may be one line of any length. */
export const MAX_LINE_LENGTH = 4_000;
export const MAX_TEAMS = 5_000;
export const MAX_JSON_DEPTH = 16;
/** A longer one is cut. */
export const MAX_TEAM_NAME_LENGTH = 300;
