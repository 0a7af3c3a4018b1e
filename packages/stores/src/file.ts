export * as FileJournal from "./FileJournal.ts"
