// Where the nodes and links of a tree, list or graph go in its picture.

/**
 * @typedef {object} Dot A node. `x` and `y` are in steps, and `place` is the same for like nodes of
 *     two pictures.
 * @property {string} label @property {number} x @property {number} y @property {string} place
 * @property {string[]} [tags] The names that stand below it. @property {string} [tone] Its CSS classes.
 */
/** @typedef {{from: Dot, to: Dot, isArrow?: boolean, bend?: number, label?: string}} Link */
/** @typedef {{dots: Dot[], links: Link[]}} Layout */
/** @typedef {Dot & {children: (Branch | null)[]}} Branch */

/** @param {Value} value @param {Branch | null} parent @returns {Branch} */
function branch(value, parent) {
    const place = parent ? `${parent.place}.${parent.children.length}` : '';
    return { label: String(value), x: 0, y: parent ? parent.y + 1.2 : 0, place, children: [] };
}

/** @param {Branch[]} dots @returns {Layout} */
function withBranches(dots) {
    const links = dots.flatMap((from) => from.children.flatMap((to) => (to ? [{ from, to }] : [])));
    return { dots, links };
}

/**
 * Nodes stand from left to right as an inorder walk meets them.
 * @param {Value[]} levelOrder
 */
export function binaryTree([root, ...rest]) {
    const dots = [branch(root, null)];
    rest.forEach((value, at) => {
        const parent = dots[at >> 1];
        const child = value === null ? null : branch(value, parent);
        parent.children.push(child);
        if (child) dots.push(child);
    });
    let x = 0;
    const walk = (/** @type {Branch | null} */ dot) => {
        if (!dot) return;
        walk(dot.children[0]);
        dot.x = x += 0.65;
        walk(dot.children[1]);
    };
    walk(dots[0]);
    return withBranches(dots);
}

/**
 * Leaves stand side by side, and a parent above the middle of its children.
 * @param {Value[]} levelOrder
 */
export function naryTree([root, ...rest]) {
    const dots = [branch(root, null)];
    let parent = -1;
    for (const value of rest) {
        if (value === null) {
            ++parent;
        } else {
            dots.push(branch(value, dots[parent]));
            dots[parent].children.push(dots[dots.length - 1]);
        }
    }
    let leaves = 0;
    const walk = (/** @type {Branch} */ dot) => {
        const children = /** @type {Branch[]} */ (dot.children);
        children.forEach(walk);
        dot.x = children.length > 0 ? (children[0].x + children[children.length - 1].x) / 2 : leaves++;
    };
    walk(dots[0]);
    return withBranches(dots);
}

/** @param {Value[]} values @param {number} y @returns {Layout} */
export function list(values, y = 0) {
    const dots = values.map((value, at) => ({ label: String(value), x: 1.4 * at, y, place: `${y} ${at}` }));
    return { dots, links: dots.slice(1).map((to, at) => ({ from: dots[at], to, isArrow: true })) };
}

/** @param {Value[][]} rows @returns {Layout} */
export function lists(rows) {
    const layouts = rows.map(list);
    return { dots: layouts.flatMap(({ dots }) => dots), links: layouts.flatMap(({ links }) => links) };
}

/** @param {Value[]} values @param {Value[]} targets For each node, the index that it also points to. */
export function listWithPointers(values, targets) {
    const { dots, links } = list(values);
    targets.forEach((target, at) => {
        const to = target === null ? undefined : dots[Number(target)];
        if (to) links.push({ from: dots[at], to, isArrow: true, bend: 0.9 });
    });
    return { dots, links };
}

/**
 * Nodes stand on a circle.
 * @param {Value[][]} edges Two ends, and perhaps a weight.
 * @param {boolean} isArrow @param {Value[]} nodes Any that no edge may name. @returns {Layout}
 */
export function graph(edges, isArrow, nodes = []) {
    const labels = [...new Set([...nodes, ...edges.flatMap((edge) => edge.slice(0, 2))].map(String))]
        .sort((one, other) => Number(one) - Number(other));
    const radius = Math.max(1, labels.length / 4.5);
    const dots = labels.map((label, at) => {
        const angle = Math.PI * (2 * at / labels.length - (labels.length === 2 ? 1 : 0.5));
        return { label, x: radius * Math.cos(angle), y: radius * Math.sin(angle), place: label };
    });
    const dotOf = (/** @type {Value} */ end) => dots[labels.indexOf(String(end))];
    const links = edges.map(([from, to, weight = '']) =>
        ({ from: dotOf(from), to: dotOf(to), isArrow, bend: isArrow ? -0.3 : 0, label: String(weight) }));
    return { dots, links };
}
