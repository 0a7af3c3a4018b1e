/** The major of Effect that this run of the suite is on, for the few expectations that differ. */
export const major = process.env["EFFECT_MAJOR"] === "4" ? 4 : 3

/** Effect 4's Undici client and SQLite driver do not load before Node 22, which is the oldest that it supports. */
export const nodeIsTooOld = major === 4 && Number.parseInt(process.versions.node) < 22
