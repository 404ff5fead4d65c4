// Keeps a translated page true. Chrome and Edge translate by putting a <font> in the place of each text node, and Yew
// would go on changing the node that they took out. So that node goes back, empty, in front of its translation. When Yew
// changes or removes it, the translation goes, and the browser translates what is new.
{
  /** @type {WeakMap<Node, { translation: Element, text: string }>} */
  const translated = new WeakMap();
  /** @type {WeakMap<Node, Text>} */
  const originals = new WeakMap();

  /**
   * @param {Node | null | undefined} node
   * @returns {node is Element}
   */
  const isNewTranslation = (node) => node?.nodeName === "FONT" && node.isConnected && !originals.has(node);

  /** @type {(original: Text, translation: Element) => void} */
  const keep = (original, translation) => {
    translated.set(original, { translation, text: original.data });
    originals.set(translation, original);
    original.data = "";
    translation.before(original);
  };

  /** @type {(original: Text) => void} */
  const restore = (original) => {
    const entry = translated.get(original);
    if (!entry) return;
    translated.delete(original);
    originals.delete(entry.translation);
    entry.translation.remove();
    original.data ||= entry.text;
  };

  /** @type {(record: MutationRecord) => void} */
  const follow = ({ type, target, removedNodes, addedNodes, previousSibling, nextSibling }) => {
    if (type === "characterData") {
      const entry = translated.get(target);
      // The new text may be empty too.
      if (entry) entry.text = "";
      return restore(/** @type {Text} */ (target));
    }
    removedNodes.forEach((node, place) => {
      const original = originals.get(node);
      if (original) {
        // "Show original" has taken the translation out, and may have brought a copy of the text.
        if (addedNodes[place] !== original && addedNodes[place] instanceof Text) addedNodes[place].remove();
        restore(original);
      } else if (node instanceof Text && !target.parentElement?.closest("font") && target.nodeName !== "FONT") {
        const translation = [addedNodes[place], previousSibling, nextSibling].find(isNewTranslation);
        const old = translated.get(node);
        // A translator may take up the empty node as well.
        if (old && translation && !translation.textContent) return translation.replaceWith(node);
        restore(node);
        if (translation && !node.isConnected) keep(node, translation);
      }
    });
  };

  const observer = new MutationObserver((records) => {
    records.forEach(follow);
    // Those of its own making.
    observer.takeRecords();
  });
  observer.observe(/** @type {Element} */ (document.getElementById("app")), { subtree: true, childList: true, characterData: true });
}
