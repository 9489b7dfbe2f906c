// What mdBook and `src/search.rs` give the scripts of this folder.

declare const path_to_root: string;

interface CourseEntry {
  address: string;
  title: string;
  isProblem: boolean;
  names: string[];
  /** Those that it explains for the whole course. */
  terms: string[];
  about: string;
}

interface Found {
  /** An index into `doc_urls`. */
  ref: number;
  score: number;
  /** mdBook shows `breadcrumbs` as HTML, and `body` as text. */
  doc: { breadcrumbs: string; body: string };
}

interface Window {
  search: { course: CourseEntry[]; doc_urls: string[] };
}

declare const elasticlunr: {
  stemmer(word: string): string;
  Index: { prototype: { search(query: string, options: object): Found[] } };
};
