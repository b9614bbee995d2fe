/** @import { LucideIcon } from 'lucide-preact' */
/** @import { ComponentChildren } from 'preact' */

/**
 * @typedef {object} ButtonProps
 * @property {() => unknown} onClick
 * @property {LucideIcon} [icon]
 * @property {boolean} [isPressed] For one that stays on.
 * @property {boolean} [isDisabled]
 * @property {'primary' | 'play' | 'quiet' | 'tool'} [kind]
 */

/** @param {ButtonProps & {title?: string, children: ComponentChildren}} props */
export function Button({ onClick, icon: Icon, isPressed, isDisabled, kind, title, children }) {
  return (
    <button
      type="button"
      class={kind}
      title={title}
      aria-pressed={isPressed}
      disabled={isDisabled}
      onClick={() => onClick()}
    >
      {Icon && <Icon aria-hidden="true" />}
      <span>{children}</span>
    </button>
  );
}

/** @param {ButtonProps & {icon: LucideIcon, label: string, keys?: string}} props */
export function IconButton({ onClick, icon: Icon, isPressed, isDisabled, kind = 'quiet', label, keys }) {
  return (
    <button
      type="button"
      class={`icon ${kind}`}
      aria-label={label}
      title={keys ? `${label} (${keys})` : label}
      aria-pressed={isPressed}
      disabled={isDisabled}
      onClick={() => onClick()}
    >
      <Icon aria-hidden="true" />
    </button>
  );
}
