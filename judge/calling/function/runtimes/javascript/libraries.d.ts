// The classes of datastructures-js, with the packages' own types. A solution's `import` has become a
// `require`, which brings no types, so the types of the classes that need an import are here too.

type Deque<T = any> = import('@datastructures-js/deque').Deque<T>;
declare const Deque: typeof import('@datastructures-js/deque').Deque;

type Heap<T = any> = import('@datastructures-js/heap').Heap<T>;
declare const Heap: typeof import('@datastructures-js/heap').Heap;
type MinHeap<T = any> = import('@datastructures-js/heap').MinHeap<T>;
declare const MinHeap: typeof import('@datastructures-js/heap').MinHeap;
type MaxHeap<T = any> = import('@datastructures-js/heap').MaxHeap<T>;
declare const MaxHeap: typeof import('@datastructures-js/heap').MaxHeap;

type LinkedList<T = any> = import('@datastructures-js/linked-list').LinkedList<T>;
declare const LinkedList: typeof import('@datastructures-js/linked-list').LinkedList;
type DoublyLinkedList<T = any> = import('@datastructures-js/linked-list').DoublyLinkedList<T>;
declare const DoublyLinkedList: typeof import('@datastructures-js/linked-list').DoublyLinkedList;
type LinkedListNode = import('@datastructures-js/linked-list').LinkedListNode;
declare const LinkedListNode: typeof import('@datastructures-js/linked-list').LinkedListNode;
type DoublyLinkedListNode = import('@datastructures-js/linked-list').DoublyLinkedListNode;
declare const DoublyLinkedListNode: typeof import('@datastructures-js/linked-list').DoublyLinkedListNode;

type PriorityQueue<T = any> = import('@datastructures-js/priority-queue').PriorityQueue<T>;
declare const PriorityQueue: typeof import('@datastructures-js/priority-queue').PriorityQueue;
type MinPriorityQueue<T = any> = import('@datastructures-js/priority-queue').MinPriorityQueue<T>;
declare const MinPriorityQueue: typeof import('@datastructures-js/priority-queue').MinPriorityQueue;
type MaxPriorityQueue<T = any> = import('@datastructures-js/priority-queue').MaxPriorityQueue<T>;
declare const MaxPriorityQueue: typeof import('@datastructures-js/priority-queue').MaxPriorityQueue;

type Queue<T = any> = import('@datastructures-js/queue').Queue<T>;
declare const Queue: typeof import('@datastructures-js/queue').Queue;

type EnhancedSet<T = any> = import('@datastructures-js/set').EnhancedSet<T>;
declare const EnhancedSet: typeof import('@datastructures-js/set').EnhancedSet;

type Stack<T = any> = import('@datastructures-js/stack').Stack<T>;
declare const Stack: typeof import('@datastructures-js/stack').Stack;

type ICompare<T = any> = import('@datastructures-js/heap').ICompare<T>;
type IGetCompareValue<T = any> = import('@datastructures-js/heap').IGetCompareValue<T>;
type BinarySearchTree<T = any> = import('@datastructures-js/binary-search-tree').BinarySearchTree<T>;
type BinarySearchTreeNode<T = any> = import('@datastructures-js/binary-search-tree').BinarySearchTreeNode<T>;
type AvlTree<T = any> = import('@datastructures-js/binary-search-tree').AvlTree<T>;
type AvlTreeNode<T = any> = import('@datastructures-js/binary-search-tree').AvlTreeNode<T>;
type Graph<T extends number | string = any, U = any> = import('@datastructures-js/graph').Graph<T, U>;
type DirectedGraph<T extends number | string = any, U = any> = import('@datastructures-js/graph').DirectedGraph<T, U>;
type Trie = import('@datastructures-js/trie').Trie;
type TrieNode = import('@datastructures-js/trie').TrieNode;
