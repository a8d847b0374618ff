import type { ComponentChildren, VNode } from "preact";

interface ButtonProps {
  /** Names the control for scripts, styles and keyboard shortcuts. */
  action: string;
  onPress: () => void;
  children: ComponentChildren;
  look?: "primary" | "quiet" | "small";
  label?: string;
  disabled?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  /** Makes it what the key for Play presses while nothing is playing. */
  starts?: boolean;
  /** Pressing it brings another thing under it, which a double tap must not reach. */
  once?: boolean;
}

/** A disabled one stays focusable, so that undoing the last click does not drop the keyboard's place. */
export function Button({
  action,
  onPress,
  children,
  look,
  label,
  disabled,
  pressed,
  expanded,
  starts,
  once,
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      part="button"
      data-action={action}
      data-starts={starts || undefined}
      data-once={once || undefined}
      title={label}
      aria-label={label}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      aria-expanded={expanded}
      onClick={() => disabled || onPress()}
    >
      {children}
    </button>
  );
}
