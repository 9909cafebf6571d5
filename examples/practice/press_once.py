"""A solution to boj-25376 with a common mistake: it presses no switch twice."""

from collections import deque


def fewest_presses(start: int, flips: list[int]) -> int:
    all_on = (1 << len(flips)) - 1
    queue = deque([(start, 0)])
    seen = {0}
    while queue:
        state, pressed = queue.popleft()
        if state == all_on:
            return pressed.bit_count()
        for switch, flipped in enumerate(flips):
            bit = 1 << switch
            if not state & bit and pressed | bit not in seen:
                seen.add(pressed | bit)
                queue.append((state ^ flipped, pressed | bit))
    return -1


def main() -> None:
    count = int(input())
    start = sum(int(state) << switch for switch, state in enumerate(input().split()))
    flips = []
    for switch in range(count):
        others = [int(word) - 1 for word in input().split()[1:]]
        flips.append(sum(1 << other for other in [switch, *others]))
    print(fewest_presses(start, flips))


if __name__ == "__main__":
    main()
