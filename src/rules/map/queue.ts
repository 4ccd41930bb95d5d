/** Cells waiting to be visited, lowest key first: a binary heap in typed arrays, reused from search to search. */
export class Queue {
  size = 0;
  #keys = new Float64Array(256);
  #cells = new Int32Array(256);

  push(key: number, cell: number): void {
    if (this.size === this.#keys.length) this.#grow();
    const keys = this.#keys;
    const cells = this.#cells;
    let hole = this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (keys[parent]! <= key) break;
      keys[hole] = keys[parent]!;
      cells[hole] = cells[parent]!;
      hole = parent;
    }
    keys[hole] = key;
    cells[hole] = cell;
  }

  pop(): number {
    const keys = this.#keys;
    const cells = this.#cells;
    const first = cells[0]!;
    const last = --this.size;
    const key = keys[last]!;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (child + 1 < last && keys[child + 1]! < keys[child]!) child++;
      if (key <= keys[child]!) break;
      keys[hole] = keys[child]!;
      cells[hole] = cells[child]!;
      hole = child;
    }
    keys[hole] = key;
    cells[hole] = cells[last]!;
    return first;
  }

  #grow(): void {
    const keys = new Float64Array(2 * this.size);
    const cells = new Int32Array(2 * this.size);
    keys.set(this.#keys);
    cells.set(this.#cells);
    this.#keys = keys;
    this.#cells = cells;
  }
}
