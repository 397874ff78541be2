// What a TypeScript solution is given. The judge adds the given functions, and typescript.js the libraries.

declare class ListNode {
    val: number;
    next: ListNode | null;
    constructor(val?: number, next?: ListNode | null);
}

declare class TreeNode {
    val: number;
    left: TreeNode | null;
    right: TreeNode | null;
    constructor(val?: number, left?: TreeNode | null, right?: TreeNode | null);
}

/** It has the fields of every kind; a solution is given one kind. */
declare class _Node {
    /** A number, or in a quad tree a boolean. */
    val: any;
    isLeaf: boolean;
    topLeft: _Node | null;
    topRight: _Node | null;
    bottomLeft: _Node | null;
    bottomRight: _Node | null;
    parent: _Node | null;
    next: _Node | null;
    random: _Node | null;
    left: _Node | null;
    right: _Node | null;
    prev: _Node | null;
    child: _Node | null;
    children: _Node[];
    neighbors: _Node[];
    constructor(val?: number, ...links: (_Node | _Node[] | null)[]);
    constructor(val?: boolean, isLeaf?: boolean, ...links: (_Node | null)[]);
}
type Node = _Node;
declare const Node: typeof _Node;

declare class NestedInteger {
    constructor(value?: number);
    isInteger(): boolean;
    getInteger(): number | null;
    getList(): NestedInteger[];
    setInteger(value: number): void;
    add(item: NestedInteger): void;
}

declare const _: any;
declare const console: any;
declare const require: any;
declare const module: any;
declare const exports: any;
