// Streamlit asks for its icon font as it starts. Our pages do without it.

const FAMILY = "Material Symbols Rounded";
const load = document.fonts.load.bind(document.fonts);

/** To be called before Streamlit's script runs. */
export function holdBackIconFont() {
  document.fonts.load = async (font, text) => (font.includes(FAMILY) ? [] : load(font, text));
}

/** A browser would fetch it on first use, which is too late for an icon on `st.dataframe`'s canvas. */
export const loadIconFont = () => load(`1em "${FAMILY}"`).catch(console.warn);
