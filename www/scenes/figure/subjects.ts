/** What a still figure can show, in the element and in exports. */
export const SUBJECTS = ["board", "tree", "counts", "odometer", "pile", "inverse", "identity"] as const;

export type Subject = (typeof SUBJECTS)[number];
