/** Finds what core/homework takes for the start of a hand-in. */
export const codeStart = /GISTMARK-\d/;

export const handInTypes = ".txt,.zip,.html,.eml";
