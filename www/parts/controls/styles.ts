const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Styles a shadow root with sheets that its document shares. A strict CSP allows these, and not `<style>`. */
export function adoptStyles(shadow: ShadowRoot, sources: readonly string[]): void {
  const { ownerDocument } = shadow;
  const made = sheets.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
  sheets.set(ownerDocument, made);
  const wanted = [...new Set(sources)].map((source) => {
    let sheet = made.get(source);
    if (!sheet) {
      sheet = new (ownerDocument.defaultView ?? window).CSSStyleSheet();
      sheet.replaceSync(source);
      made.set(source, sheet);
    }
    return sheet;
  });
  const adopted = shadow.adoptedStyleSheets;
  // Setting them works out every style again, even if they are the same.
  if (wanted.length !== adopted.length || wanted.some((sheet, index) => sheet !== adopted[index]))
    shadow.adoptedStyleSheets = wanted;
}
