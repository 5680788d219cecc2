/** Names that have turned out to stand for one thing. The one met first speaks for its group. */
export class NameGroups {
  private readonly members = new Map<string, { rank: number; parent: string }>();

  of(name: string): string {
    const member = this.members.get(name) ?? { rank: this.members.size, parent: name };
    this.members.set(name, member);
    if (member.parent !== name) member.parent = this.of(member.parent);
    return member.parent;
  }

  join(one: string, other: string): void {
    const [a, b] = [one, other].map((name) => this.members.get(this.of(name)));
    if (a && b) (a.rank < b.rank ? b : a).parent = (a.rank < b.rank ? a : b).parent;
  }
}
