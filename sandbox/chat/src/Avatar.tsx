export function Avatar({ name }: { name: string }) {
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 7);
  return (
    <span class="avatar" style={{ background: `hsl(${hue} 55% 75%)` }} aria-hidden="true">
      {name[0]}
    </span>
  );
}
