"""A solution to swea-1220 with a common mistake: it takes every column to have a deadlock."""


def deadlocks(column: str) -> int:
    # The 2s at the top and the 1s at the bottom fall off, so what is left begins with a 1.
    jammed = column.replace("0", "").lstrip("2").rstrip("1")
    count, previous = 0, jammed[0]
    for magnet in jammed[1:]:
        count += previous == "1" and magnet == "2"
        previous = magnet
    return count


def main() -> None:
    for number in range(1, 11):
        rows = [input().split() for _ in range(int(input()))]
        columns = ("".join(column) for column in zip(*rows, strict=True))
        print(f"#{number} {sum(map(deadlocks, columns))}")


if __name__ == "__main__":
    main()
