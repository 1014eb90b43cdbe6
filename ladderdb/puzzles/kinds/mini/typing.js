/** Reading letters from a cell's field. A phone's keyboard changes the text and names no key. */

/** What a field always holds, so that Backspace has something to delete and so can be seen. */
export const BLANK = " ";

/** @param {HTMLInputElement} input */
export function resetField(input) {
  input.value = BLANK;
  input.setSelectionRange(BLANK.length, BLANK.length);
}

/**
 * Listen to the fields inside an element.
 * @param {HTMLElement} element
 * @param {{letter: (letter: string) => void, backspace: () => void, space: () => void}} on
 */
export function readTyping(element, on) {
  element.addEventListener("input", (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const { isComposing, inputType = "" } = /** @type {InputEvent} */ (event);
    const text = input.value.normalize("NFC");
    // A dead key's accent, such as ˆ, is a modifier letter, and waits for the letter after it.
    const letters = text.replace(/[\u02b0-\u02ff]/g, "").match(/[\p{L}\p{M}]/gu) ?? [];
    if (isComposing && text && !letters.length) return;
    resetField(input);
    if (letters.length) for (const letter of letters) on.letter(letter);
    else if (!text || inputType === "deleteContentBackward") on.backspace();
    else if (!text.trim()) on.space();
  });
}
