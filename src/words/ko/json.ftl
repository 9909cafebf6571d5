# JSON puzzles.

json-cut-short = JSON이 중간에 끊겼습니다
json-syntax = 올바른 JSON이 아닙니다
json-syntax-help = { $line }행에서 시작하는 JSON에서 키와 문자열은 큰따옴표로 묶고, 항목 사이에는 쉼표를 넣으세요
json-last-comma = JSON에서는 마지막 항목 뒤에 쉼표를 쓸 수 없습니다
json-comment = JSON에는 주석을 쓸 수 없습니다
json-comment-help = 주석을 지우거나, 내용을 "name"이나 "meta"로 옮기세요
json-comma-or-end = 여기에는 쉼표나 배열을 닫는 `]` 기호가 와야 합니다
json-no-value = { $in_array ->
    [true] 객체의 배열이므로 여기서 JSON 객체가 시작해야 합니다
   *[false] JSON 파일에는 다른 것을 쓸 수 없으므로 여기서 JSON 객체나 배열이 시작해야 합니다
}
json-too-deep = JSON의 중첩이 한도인 { $most }단계보다 깊습니다
json-too-large = 이 JSON 값은 한도인 { $most } MiB보다 큽니다. 큰 보드는 격자 텍스트로 쓰세요
json-wrong-form = 여기에는 { $wanted ->
    [list] 목록이
    [object] 객체가
    [string] 큰따옴표로 묶은 문자열이
    [flag] true나 false가
    [index] 0 이상의 정수가
    [states] 2 이상 255 이하의 상태 수가
   *[number] 정수가
} 와야 합니다: { $found }
json-bad-part = `{ $path }` 값의 형식이 잘못되었습니다
json-unknown-key = 알 수 없는 키입니다: `{ $key }`
json-known-keys = 쓸 수 있는 키: { $keys }
json-key-twice = 키가 두 번 나옵니다: `{ $key }`
json-skip-keys = 오타가 아니라면 게임 고유의 키는 "meta"로 옮기거나 건너뛰세요
json-choose-skip = 알 수 없는 키 건너뛰기
json-name-board-key = 게임 고유의 파일이라면 보드가 들어 있는 키를 지정하세요
json-choose-key = 보드는 "{ $key }" 키에 있음
json-grid-or-cells = 퍼즐에는 "grid"와 "cells" 중 하나만 있어야 합니다
json-pattern-and-buttons = "pattern"과 "buttons" 중 하나만 쓰세요
json-grid-form = 격자는 행의 목록이며, 각 행은 문자열이나 상태의 목록입니다{ $flat ->
    [true] {"."} 길이가 제곱수인 1차원 목록도 됩니다
   *[false] {"."} 예: {"["}[0, 1], [1, 0]]
}
json-cells-form = "cells"는 상태의 1차원 목록입니다. 행으로 쓰려면 "grid"를 쓰세요
json-no-cells = 이 목록에는 칸이 없습니다
json-quoted-cell = 행은 문자열 하나이거나, 따옴표 없는 상태의 목록입니다
json-not-a-symbol = 기호 목록에 없습니다: `{ $text }`
json-symbol-or-state = { $number } 값은 기호 "{ $number }"일 수도, 0부터 센 상태일 수도 있습니다
json-symbol-or-state-help = 칸과 목표를 따옴표로 묶은 기호로 쓰거나, "symbols"도 숫자로 쓰세요
json-goal-drawn-otherwise = 목표의 육각형이 격자와 다른 방식으로 그려져 있습니다
json-cells-or-steps = 버튼에는 "cells"와 "steps" 중 하나만 있어야 합니다
json-matrix-as-buttons = 이 버튼들은 칸의 목록일 수도, 행렬의 행일 수도 있습니다
json-button-forms = 각 버튼을 칸마다 수를 하나씩 적은 {"{"}"steps": [1, 0, -1]{"}"} 꼴이나, 0부터 센 칸을 적은 {"{"}"cells": [0, 2]{"}"} 꼴로 쓰세요
json-locked-twice = "locked"에 { $button }번 버튼이 두 번 나오므로 마스크일 수도 있습니다
json-locked-form = "locked"에는 잠긴 버튼의 번호를 0부터 세어 한 번씩 쓰세요
json-negative-help = 음수는 "ends"가 none인 카운터에만 쓸 수 있습니다
json-rows-or-boards = 이 목록들은 한 보드의 행들일 수도, 각각 정사각형 보드 하나일 수도 있습니다
json-choose-rows = 행입니다
json-choose-boards = 각각 보드입니다
