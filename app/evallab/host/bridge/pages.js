/** The menu's entries (host/sitemap.py). The address is the route, except in the static site. @type {{route: string, address: string, group: string, title: string, question: string, isLecturers: boolean}[]} */
export const pages = Reflect.get(globalThis, "evallabDefinitions").pages;

/** The groups that share one menu, in the course's order. @type {string[]} */
export const topics = Reflect.get(globalThis, "evallabDefinitions").topics;
