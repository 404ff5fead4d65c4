// The front door's game of three moves. It is here, and not in the wasm, so that it works before that has arrived.

/** The words shown after the first and the second move. The first leaves no word that is certain. */
const LATER_WORDS = ["1000", "1110"];

/** @param {string} word */
const isInLanguage = (word) => word.startsWith("1");

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const shown = element("shown");
const digits = [...element("digits").children];
const opening = { words: [...shown.children], prompt: element("say").textContent };

/** @type {string[]} */
let named = [];

/**
 * @param {Element} digit
 * @param {boolean} isOne
 */
function setDigit(digit, isOne) {
  digit.textContent = isOne ? "1" : "0";
  digit.setAttribute("aria-label", `Digit ${digits.indexOf(digit) + 1}: ${digit.textContent}`);
}

/**
 * @param {string} text
 * @param {string} className
 * @returns {HTMLLIElement}
 */
const item = (text, className) => Object.assign(document.createElement("li"), { textContent: text, className });

/** @param {string} word */
function play(word) {
  if ([...shown.children].some((known) => known.textContent === word)) {
    element("say").textContent = `I have shown you ${word} already. Name a new word.`;
    return;
  }
  const next = LATER_WORDS[named.length];
  named.push(word);
  if (!next) return finish();
  shown.append(item(next, "new"));
  element("say").textContent = `Move ${named.length + 1} of 3. I won’t say yet whether ${word} was right, but here is one more of mine: ${next}.`;
}

function finish() {
  /** @param {string} word */
  const verdict = (word) => (isInLanguage(word) ? item(`${word}: right`, "good") : item(`${word}: a mistake`, "bad"));
  element("verdicts").replaceChildren(...named.map(verdict));
  element("move").hidden = true;
  element("end").hidden = false;
  element("end").focus();
}

function restart() {
  named = [];
  shown.replaceChildren(...opening.words);
  element("say").textContent = opening.prompt;
  digits.forEach((digit) => setDigit(digit, false));
  element("end").hidden = true;
  element("move").hidden = false;
}

for (const digit of digits) digit.addEventListener("click", () => setDigit(digit, digit.textContent === "0"));
element("again").addEventListener("click", restart);
element("move").addEventListener("submit", (event) => {
  event.preventDefault();
  play(digits.map((digit) => digit.textContent).join(""));
});
