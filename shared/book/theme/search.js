// Ranks a search, and lists each page once. The README of the book gives the order.
// This runs after mdBook's index, and before its first search.

{
  const { course, doc_urls: addresses } = window.search;
  const firstEntry = addresses.push(...course.map(({ address }) => address)) - course.length;

  /** @type {(text: string) => string[]} */
  const wordsOf = (text) => text.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];

  /** @type {(word: string, typed: string) => boolean} */
  const isMeant = (word, typed) =>
    /^\d/.test(typed)
      ? word === typed
      : word.startsWith(typed) || elasticlunr.stemmer(word) === elasticlunr.stemmer(typed);

  /** Where readers may know another word than the one that the course uses. */
  const OUR_WORDS = /** @type {const} */ ([
    [/^dfs$/, "depth-first search"],
    [/^(memoi[sz]|cach)/, "memo"],
    [/complexity|^big o$/, "time and space"],
    [/^dp$/, "dynamic programming"],
  ]);

  /** Best first. */
  const RANKS = ["name", "term", "part of a name", "idea", "chapter", "course text", "other text"];

  /**
   * "nqueens", "n queen" and "N-Queens" are the same name.
   * @param {string} text
   */
  const keyOf = (text) => elasticlunr.stemmer(wordsOf(text).join(""));

  /** @type {(entry: CourseEntry, query: string) => string | undefined} */
  const rankByName = ({ names, about, isProblem }, query) => {
    const typed = wordsOf(query);
    const hasAll = (/** @type {string} */ text) =>
      typed.every((one) => wordsOf(text).some((word) => isMeant(word, one)));
    if (typed.length === 0) return undefined;
    if (names.map(keyOf).includes(keyOf(query))) return "name";
    const begins = (/** @type {string} */ name) => isMeant(wordsOf(name).join(""), typed.join(""));
    if (isProblem && (names.some(hasAll) || names.some(begins))) return "part of a name";
    if (hasAll([...names, about].join(" "))) return isProblem ? "idea" : "chapter";
    return undefined;
  };

  /** @param {Found} found */
  const pageOf = ({ ref }) => addresses[ref].split("#")[0];

  /** @type {(found: Found, query: string) => string} */
  const rankByText = (found, query) => {
    const entry = course.find(({ address }) => address === pageOf(found));
    if (!entry) return "other text";
    return entry.terms.map(keyOf).includes(keyOf(query)) ? "term" : "course text";
  };

  /**
   * A page that teaches a word comes back to it, and the first such page teaches it from the start.
   * @param {Found[]} sections
   */
  const teachersFirst = (sections) => {
    const pages = sections.map(pageOf);
    const teachers = course
      .map(({ address }) => address)
      .filter((page) => pages.indexOf(page) < pages.lastIndexOf(page));
    return [...teachers.map((page) => sections[pages.indexOf(page)]), ...sections];
  };

  /** @type {(text: string) => string} */
  const asHtml = (text) => new Option(text).innerHTML;

  const searchText = elasticlunr.Index.prototype.search;
  /** @type {(query: string, options: object) => Found[]} */
  elasticlunr.Index.prototype.search = function (query, options) {
    const named = course.flatMap((entry, index) => {
      const rank = rankByName(entry, query);
      const doc = { breadcrumbs: asHtml(entry.title), body: entry.about };
      return rank ? [{ ref: firstEntry + index, score: 0, doc, rank }] : [];
    });
    /** @type {(words: string, options: object) => (Found & { rank: string })[]} */
    const inText = (words, options) =>
      teachersFirst(searchText.call(this, words, options)).map((found) => ({
        ...found,
        rank: rankByText(found, words),
      }));
    const ours = OUR_WORDS.find(([theirs]) => theirs.test(wordsOf(query).join(" ")))?.[1];
    const all = [
      ...named,
      ...(ours ? inText(ours, { ...options, expand: false }) : []),
      ...inText(query, options),
    ].sort((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank));
    const pages = all.map(pageOf);
    return all.filter((_, index) => pages.indexOf(pages[index]) === index);
  };
}
