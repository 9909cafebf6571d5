# 사진에서 보드 읽기.

## 픽셀과 힌트

scan-no-pixels = 사진에 픽셀이 없습니다
scan-too-large = 사진 크기가 { $width }x{ $height } 픽셀로, 5천만 픽셀을 넘습니다
scan-too-large-help = 보드만 남기고 자르거나 크기를 줄이세요
scan-bytes-differ = { $bytes }바이트는 { $width }x{ $height } 픽셀과 맞지 않습니다
scan-bytes-help = 픽셀마다 1~4바이트(회색조, 회색조와 알파, RGB, RGBA)를 주세요
scan-not-base64 = 픽셀이 Base64 형식이 아닙니다: { $cause }
scan-one-colour = 사진 전체가 한 가지 색입니다
scan-one-number-of-states = 사진을 읽을 때는 모든 칸에 같은 상태 수 하나만 주세요
scan-states-range = 사진에서 읽을 수 있는 상태는 2~{ $most }개입니다. 받은 값: { $states }
scan-size-range = 사진 속 보드의 행과 열은 각각 2~{ $most }개여야 합니다. 받은 값: { $rows }x{ $columns }
scan-side-range = 사진 속 육각형의 한 변은 2~{ $most }칸이어야 합니다. 받은 값: { $side }
scan-size-and-hexagon = 크기와 육각형의 변 길이 중 하나만 주세요
scan-corners-need-size = 모서리를 줄 때는 보드의 크기도 함께 주세요
scan-hexagon-needs-corners = 육각형은 자동으로 찾지 못하므로 모서리를 주세요
scan-corner-outside = 모서리가 { $width }x{ $height } 크기의 사진 밖에 있습니다: { $x },{ $y }
scan-corners-in-line = 모서리 세 개가 한 직선 위에 있습니다
scan-corners-not-clockwise = 모서리가 시계 방향 순서가 아닙니다
scan-corners-too-close = 칸 수에 비해 모서리가 서로 너무 가깝습니다
scan-corners-help = 네 모서리 칸의 중심을 왼쪽 위부터 시계 방향으로 주세요
scan-order-too-long = 순서에 상태 { $named }개를 적었지만 상태는 { $states }개뿐입니다
scan-order-no-cell = 순서에 적은 { $row }행 { $column }열은 { $rows }x{ $columns } 보드에 없는 칸입니다
scan-order-same-colour = { $row }행 { $column }열을 { $state }번 상태로 적었지만 { $earlier }번 상태와 색이 같습니다
scan-order-leaves-colour = 이 순서로는 사진의 색 하나에 줄 상태가 남지 않습니다

## 명령

scan-write-corners = 각 모서리의 x와 y, 모두 여덟 개의 수를 쉼표로 구분해 쓰세요
scan-write-cell = --order에는 2,3처럼 1부터 센 행과 열을 쓰세요. 받은 값: `{ $text }`
scan-unreadable = { $name } 파일을 읽을 수 없습니다: { $cause }
scan-no-picture = { $name } 파일은 PNG, JPEG, WebP, GIF 사진이 아닙니다. 이 중 한 형식으로 저장하거나 화면을 캡처하세요
scan-broken = { $name } 파일이 중간에 끊겼거나 손상되었습니다: { $cause }
scan-cut-short = { $name } 파일이 중간에 끊겨 사진의 끝이 없습니다
scan-file-too-large = { $name } 파일이 메모리 제한을 넘습니다. --memory-limit 옵션으로 제한을 늘리세요
scan-no-board = 미결정: 보드를 찾지 못했습니다. 사진을 자르거나 --size와 --corners를 주세요
scan-no-board-of-size = 미결정: { $rows }x{ $columns } 보드를 찾지 못했습니다. --size 값이 틀린 것 같으니 행과 열의 수를 차례로 다시 세어 보세요
scan-grid-in-doubt = 미결정: 보드가 아니거나 보드의 일부일 수 있습니다. 맞다면 다음 옵션을 주세요: --size { $rows }x{ $columns } --corners { $corners }
scan-cells-in-doubt = 미결정: { $cells }칸이 어느 색과도 잘 맞지 않습니다({ $places }). 물음표 자리에 올바른 상태를 넣으세요
scan-colour-at = { $symbol }: { $place } 칸의 색 { $colour }
scan-order-unknown = 미결정: 색의 순서를 알 수 없습니다({ $colours }). { $shown ->
    [1] 모두 꺼져 있으면 --order 1,1 옵션을, 모두 켜져 있으면 --order _ 옵션을 주세요
    [2] 꺼진 칸 하나를 --order 행,열 옵션으로 알려 주세요
   *[other] 상태마다 칸 하나씩을 차례로 --order에 적으세요. 상태가 더 적다면 --states를 주세요
}
scan-solve-with = 참고: 풀 때 다음 옵션을 주세요: { $flags }
scan-not-settled = scan이 { $name }의 보드를 확정하지 못했습니다. scan이 알려 준 대로 다시 실행하세요
