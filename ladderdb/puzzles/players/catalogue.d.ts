/** The kinds, as their folders declare them. puzzles/catalogue.py writes the module itself. */

export const SHEETS: Record<string, { title: string }>;
export const GAMES: Record<string, { title: string; about: string; folder: string }>;
