// Keeps a file to one kind of indentation, as Python does not allow tabs and spaces to mix.

export const INDENT = 4;

/**
 * Whether the first indented line starts with a tab. Null if no line is indented.
 * @param {string} text
 */
function usesTabs(text) {
    const [, first] = /^(\t| {2})[ \t]*\S/m.exec(text) || [];
    return first ? first === '\t' : null;
}

/** @param {string} line @param {boolean} withTabs */
function reindented(line, withTabs) {
    return line.replace(/^[ \t]+/, (start) => {
        const spaces = ' '.repeat(CodeMirror.countColumn(start, null, INDENT));
        return withTabs ? spaces.replaceAll(' '.repeat(INDENT), '\t') : spaces;
    });
}

/**
 * Gives pasted lines the indentation of those that stay.
 * @param {CodeMirror.Editor} view @param {CodeMirror.EditorChangeCancellable} change
 */
function adaptPaste(view, { from, to, text, origin, update }) {
    if (origin !== 'paste' || !update || view.getMode().name !== 'python') return;
    const withTabs = usesTabs(`${view.getRange({ line: 0, ch: 0 }, from)}.\n` +
        view.getRange({ line: to.line, ch: to.ch }, { line: view.lineCount(), ch: 0 }));
    const pasted = usesTabs(text.join('\n'));
    if (withTabs === null || pasted === null || pasted === withTabs) return;
    update(from, to, text.map((line) => reindented(line, withTabs)));
}

/** @param {CodeMirror.Editor} view */
function indent(view) {
    view.execCommand(view.somethingSelected() ? 'indentMore'
        : view.getOption('indentWithTabs') ? 'insertTab' : 'insertSoftTab');
}

/**
 * Within the spaces that start a line, it goes back to the level before.
 * @param {CodeMirror.Editor} view
 */
function backspace(view) {
    const { line, ch } = view.getCursor();
    const isInIndent = /^ +$/.test(view.getLine(line).slice(0, ch));
    if (!isInIndent || view.isReadOnly() || view.somethingSelected() || view.listSelections().length > 1) {
        return CodeMirror.Pass;
    }
    return view.replaceRange('', { line, ch: Math.floor((ch - 1) / INDENT) * INDENT }, { line, ch }, '+delete');
}

/**
 * The rest of a wrapped line stands further in than its start, so that it does not look like a new block.
 * @param {CodeMirror.Editor} view @param {CodeMirror.LineHandle} line @param {HTMLElement} element
 */
function hangWrapped(view, { text }, { style }) {
    if (!view.getOption('lineWrapping') || text.startsWith('\t')) return;
    const columns = CodeMirror.countColumn(text, null, INDENT) + 2;
    style.textIndent = `-${columns}ch`;
    style.paddingLeft = `calc(4px + ${columns}ch)`;
}

/** @param {CodeMirror.Editor} view */
export function keepIndentation(view) {
    view.on('keydown', () => {
        const withTabs = usesTabs(view.getValue()) === true;
        if (withTabs !== view.getOption('indentWithTabs')) view.setOption('indentWithTabs', withTabs);
    });
    view.on('beforeChange', adaptPaste);
    view.on('renderLine', hangWrapped);
    view.addKeyMap({ Tab: indent, 'Shift-Tab': 'indentLess', Backspace: backspace });
}
