<script lang="ts">
  let { rows, label }: { rows: boolean[][]; label: string } = $props();

  /** A camera needs this many light modules around the code. */
  const MARGIN = 4;
  const PIXELS_A_MODULE = 4;

  const size = $derived(rows.length + 2 * MARGIN);
  const modules = $derived(
    rows
      .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : '')))
      .join(''),
  );
</script>

<svg
  role="img"
  aria-label={label}
  viewBox="0 0 {size} {size}"
  width={size * PIXELS_A_MODULE}
  height={size * PIXELS_A_MODULE}
  shape-rendering="crispEdges"
>
  <rect width={size} height={size} fill="#fff" />
  <path d={modules} fill="#000" />
</svg>

<style>
  svg {
    align-self: center;
    max-width: 100%;
    border-radius: 0.375rem;
    forced-color-adjust: none;
  }
</style>
