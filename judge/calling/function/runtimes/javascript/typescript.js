// Turns TypeScript into JavaScript, with the options that LeetCode gives its compiler.
'use strict';

const { folders } = require('./packages');

/** @type {any} */
const ts = require(`${folders.get('typescript')}/lib/typescript.js`);

const FILE = '/solution.ts';
/** JUDGE_NODE_PATH may name such a compiler. It lacks types that LeetCode's has. */
const IS_OLDER = !ts.ScriptTarget.ES2024;

const OPTIONS = {
    strict: false,
    alwaysStrict: true,
    strictBindCallApply: true,
    strictFunctionTypes: true,
    target: ts.ScriptTarget.ES2024 || ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.CommonJS,
    lib: ['lib.esnext.d.ts'],
    types: [],
    // The classes of any other package are `any`. So are those of the old priority queue, of which
    // LeetCode had no types.
    paths: Object.fromEntries([...folders]
        .filter(([name, folder]) => name.startsWith('@') && folder.endsWith(name))
        .map(([name, folder]) => [name, [folder]])),
    baseUrl: '/',
    skipLibCheck: true,
    sourceMap: true,
};

const LIBRARIES = '/libraries.d.ts';

/**
 * For each package of datastructures-js: the classes that are given, and the types that are. A
 * solution's `import` has become a `require`, which brings no types, so the classes that need an
 * import are among the latter.
 */
const STRUCTURES = {
    'binary-search-tree': ['', 'BinarySearchTree<T> BinarySearchTreeNode<T> AvlTree<T> AvlTreeNode<T>'],
    'deque': ['Deque<T>', ''],
    'graph': ['', 'Graph<K,T> DirectedGraph<K,T>'],
    'heap': ['Heap<T> MinHeap<T> MaxHeap<T>', 'ICompare<T> IGetCompareValue<T>'],
    'linked-list': ['LinkedList<T> DoublyLinkedList<T> LinkedListNode DoublyLinkedListNode', ''],
    'priority-queue': ['PriorityQueue<T> MinPriorityQueue<T> MaxPriorityQueue<T>', ''],
    'queue': ['Queue<T>', ''],
    'set': ['EnhancedSet<T>', ''],
    'stack': ['Stack<T>', ''],
    'trie': ['', 'Trie TrieNode'],
};

function libraryDeclarations() {
    return Object.entries(STRUCTURES).map(([name, [classes, types]]) => {
        const from = `import('@datastructures-js/${name}')`;
        const head = (/** @type {string} */ type) =>
            type.replace('<K', '<K extends number | string = any').replace('T>', 'T = any>');
        return `${classes} ${types}`.replace(/\S+/g, (type) => `type ${head(type)} = ${from}.${type};`) +
            classes.replace(/(\w+)\S*/g, `declare const $1: typeof ${from}.$1;`);
    }).join('\n');
}

/** The numbers of TypeScript's errors. */
const UNKNOWN_NAME = [2304, 2552, 2580, 2584, 2591];
const TYPE_ARGUMENTS_FOR_ANY = 2347;

/**
 * Whether an error is due to what the judge leaves undeclared, so that LeetCode would not give it:
 * the globals of Node.js, and what `require` returns.
 * @param {any} diagnostic
 */
function isOwnFault({ code, file, start, length }) {
    if (UNKNOWN_NAME.includes(code)) return file.text.substr(start, length) in globalThis;
    return code === TYPE_ARGUMENTS_FOR_ANY;
}

/** @param {string} path @returns {string | undefined} */
function readDeclarations(path) {
    if (path === LIBRARIES) return libraryDeclarations();
    const text = ts.sys.readFile(path);
    if (!path.includes('/@datastructures-js/')) return text;
    // So that `new Queue()` holds anything, where it would hold `unknown`.
    return text && text.replace(/(new |class \w+)<T>/g, '$1<T = any>');
}

/** @param {any} diagnostic @param {string} code @param {string} remark */
function describe({ file, start, messageText, code: number }, code, remark) {
    const line = file ? file.getLineAndCharacterOfPosition(start).line + 1 : 0;
    return {
        line: Math.min(line, code.trimEnd().split('\n').length),
        message: `${ts.flattenDiagnosticMessageText(messageText, ' ')} (TS${number})${remark}`,
    };
}

/**
 * @param {string} code
 * @param {boolean} checksTypes
 * @returns {{script: string, map: string, error?: {line: number, message: string}}}
 */
function translate(code, checksTypes) {
    const host = ts.createCompilerHost(OPTIONS);
    // As a module, the file's own names hide the given ones.
    host.readFile = (/** @type {string} */ path) =>
        (path === FILE ? `${code}\nexport {};` : readDeclarations(path));
    const roots = [FILE, `${__dirname}/given.d.ts`, LIBRARIES];
    const program = ts.createProgram(roots, OPTIONS, host);
    const file = program.getSourceFile(FILE);
    const result = { script: '', map: '' };

    const [badSyntax] = program.getSyntacticDiagnostics(file);
    if (badSyntax) {
        const remark = IS_OLDER ? `; this is TypeScript ${ts.version}, and LeetCode's newer one may accept it` : '';
        return { ...result, error: describe(badSyntax, code, remark) };
    }
    const diagnostics = checksTypes && !IS_OLDER ? program.getSemanticDiagnostics(file) : [];
    const badType = diagnostics.find((/** @type {any} */ each) => !isOwnFault(each));
    if (badType) return { ...result, error: describe(badType, code, '') };

    program.emit(file, (/** @type {string} */ path, /** @type {string} */ text) => {
        result[path.endsWith('.map') ? 'map' : 'script'] = text;
    });
    return result;
}

module.exports = { translate };
