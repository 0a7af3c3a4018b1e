/** The major of Effect that this run of the suite is on, for the few expectations that differ. */
export const major = process.env["EFFECT_MAJOR"] === "4" ? 4 : 3
