import { type ComponentChildren, Fragment, h, options, toChildArray } from "preact";

const isText = (child: unknown): child is string | number =>
  typeof child === "string" || typeof child === "number";

function wrapText(child: ComponentChildren): ComponentChildren {
  if (Array.isArray(child)) return child.map(wrapText);
  return isText(child) && String(child).trim() ? h("span", null, child) : child;
}

/**
 * Makes preact write all text through `textContent`. A browser's translator replaces text nodes,
 * and preact would keep updating the detached originals.
 */
export function installTranslationSupport(): void {
  const previousHook = options.vnode?.bind(options);
  options.vnode = (vnode) => {
    const props: { children?: ComponentChildren; textContent?: string } = vnode.props;
    // SVG text is not translated, and preact would set its `textContent` as an attribute.
    const isElement = typeof vnode.type === "string" && vnode.type !== "text";
    const children = isElement ? toChildArray(props.children) : [];
    if (children.length > 0 && children.every(isText)) {
      props.textContent = children.join("");
      props.children = undefined;
    } else if (isElement || vnode.type === Fragment) props.children = wrapText(props.children);
    previousHook?.(vnode);
  };
}
