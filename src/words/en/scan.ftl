# Reading a board from a picture.

## The pixels and the hints

scan-no-pixels = the picture has no pixels
scan-too-large = the picture is { $width }x{ $height }, which is over 50 million pixels
scan-too-large-help = crop it to the board, or scale it down
scan-bytes-differ = { $bytes } bytes are not { $width }x{ $height } pixels
scan-bytes-help = give 1 to 4 bytes for each pixel: grey, grey and alpha, RGB or RGBA
scan-not-base64 = the pixels are not in Base64: { $cause }
scan-one-colour = the picture is all of one colour
scan-one-number-of-states = give one number of states for all the cells of a picture
scan-states-range = a picture can be read with 2 to { $most } states, not { $states }
scan-size-range = a board in a picture has 2 to { $most } rows and columns, not { $rows }x{ $columns }
scan-side-range = a hexagon in a picture has 2 to { $most } cells on a side, not { $side }
scan-size-and-hexagon = give a size or the side of a hexagon, not both
scan-corners-need-size = with the corners, give the board's size too
scan-hexagon-needs-corners = a hexagon is not found unaided, so give its corners
scan-corner-outside = the corner { $x },{ $y } is outside the picture, which is { $width }x{ $height }
scan-corners-in-line = three of the corners are in a line
scan-corners-not-clockwise = the corners do not go round clockwise
scan-corners-too-close = the corners are too close together for so many cells
scan-corners-help = give the centres of the four corner cells, clockwise from the top left
scan-order-too-long = the order names { $named } states, but there are only { $states }
scan-order-no-cell = the order names row { $row }, column { $column }, where the { $rows }x{ $columns } board has no cell
scan-order-same-colour = row { $row }, column { $column } is named for state { $state }, but has the colour of state { $earlier }
scan-order-leaves-colour = the order leaves no state for one of the picture's colours

## The command

scan-write-corners = write eight numbers with commas between them: x and y of each corner
scan-write-cell = --order takes a row and a column from 1, such as 2,3, and not `{ $text }`
scan-unreadable = cannot read { $name }: { $cause }
scan-no-picture = { $name } is not a PNG, JPEG, WebP or GIF picture; save it as one of those, or take a screenshot of it
scan-broken = { $name } is cut short or damaged: { $cause }
scan-cut-short = { $name } is cut short: the picture has no end
scan-file-too-large = { $name } does not fit in the memory limit; raise it with --memory-limit
scan-no-board = undecided: no board was found; crop the picture, or give --size and --corners
scan-no-board-of-size = undecided: no { $rows }x{ $columns } board was found; --size is probably wrong, so count the rows and then the columns again
scan-grid-in-doubt = undecided: this may not be the board, or not all of it; if it is, give --size { $rows }x{ $columns } --corners { $corners }
scan-cells-in-doubt = undecided: no colour fits { count-cells } well: { $places }; put the right state in place of each ?
scan-colour-at = { $symbol } is { $colour }, as at { $place }
scan-order-unknown = undecided: the order of the colours is not known ({ $colours }); { $shown ->
    [1] give --order 1,1 if every cell is off, or --order _ if every cell is on
    [2] name a cell that is off, with --order ROW,COLUMN
   *[other] name a cell of each state in turn with --order, or give --states if there are fewer
}
scan-solve-with = note: solve this with { $flags }
scan-not-settled = scan could not settle the board in { $name }; run it again as its message says
