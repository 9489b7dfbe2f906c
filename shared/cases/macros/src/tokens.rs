//! The little that must be known about Rust source, read from its tokens.

use proc_macro::{Delimiter, Group, TokenStream, TokenTree};

pub fn code(text: &str) -> TokenStream {
    text.parse().expect("the macro writes whole tokens")
}

/// `head { body }`. The body keeps its places in the source, so errors point to the test file.
pub fn block(head: &str, body: TokenStream) -> TokenStream {
    let mut tokens = code(head);
    tokens.extend([TokenTree::from(Group::new(Delimiter::Brace, body))]);
    tokens
}

/// One function, module, import or the like, with its attributes.
pub struct Item(pub Vec<TokenTree>);

impl Item {
    /// Whether it is `keyword name`, as in `fn main`.
    pub fn is(&self, keyword: &str, name: &str) -> bool {
        self.0.windows(2).any(|pair| is_word(&pair[0], keyword) && is_word(&pair[1], name))
    }

    pub fn has(&self, word: &str) -> bool {
        self.0.iter().any(|token| is_word(token, word))
    }

    /// The items between its braces.
    pub fn members(&self) -> Vec<Item> {
        match self.0.last() {
            Some(TokenTree::Group(body)) => items(body.stream()),
            _ => Vec::new(),
        }
    }
}

/// An item ends at a semicolon, or at braces that no semicolon follows.
pub fn items(tokens: TokenStream) -> Vec<Item> {
    let is_semicolon = |token: &TokenTree| matches!(token, TokenTree::Punct(mark) if *mark == ';');
    let (mut tokens, mut items, mut item) = (tokens.into_iter().peekable(), Vec::new(), Vec::new());
    while let Some(token) = tokens.next() {
        let is_end = match &token {
            TokenTree::Group(group) => {
                group.delimiter() == Delimiter::Brace && !tokens.peek().is_some_and(is_semicolon)
            }
            other => is_semicolon(other),
        };
        item.push(token);
        if is_end {
            items.push(Item(std::mem::take(&mut item)));
        }
    }
    items
}

/// Every name, keyword and mark, however deep.
pub fn words(tokens: TokenStream) -> Vec<String> {
    let mut all = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Group(group) => all.extend(words(group.stream())),
            other => all.push(other.to_string()),
        }
    }
    all
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(name) if name.to_string() == word)
}
