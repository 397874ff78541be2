// Tells shortcuts apart on any keyboard layout.

/** Where each shortcut's key lies on a US keyboard. */
const PLACES = new Map([['Quote', "'"], ['Slash', '/'], ['KeyS', 's']]);

/**
 * The key that is pressed with Ctrl or Cmd, or ''. A key counts by its character, with or without
 * Shift. One that types an accent or a letter of another alphabet counts by its place.
 * @param {KeyboardEvent} event
 */
export function controlKey({ key, code, ctrlKey, metaKey, altKey }) {
    // Windows reports AltGr as Ctrl and Alt.
    if (!(ctrlKey || metaKey) || altKey) return '';
    const isForeign = key === 'Dead' || /[^ -~]/.test(key);
    return (isForeign && PLACES.get(code)) || key;
}
