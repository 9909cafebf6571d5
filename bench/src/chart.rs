//! The comparisons as a bar chart, with time on a logarithmic axis.

use crate::table::{Comparison, time};

const LEFT: f64 = 290.0;
const DECADE: f64 = 80.0;
const TOP: f64 = 50.0;
const ROW: f64 = 54.0;
const SERIES: [(&str, &str); 3] = [("flipwise", "#0b5cad"), ("flipwise, AVX2 only", "#7db4e6"), ("peer", "#9a9a9a")];

fn x(seconds: f64) -> f64 {
    LEFT + DECADE * (seconds.log10() + 4.0).max(0.0)
}

pub fn draw(comparisons: &[Comparison]) -> String {
    let bottom = TOP + ROW * comparisons.len() as f64;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 980 {}' font-family='sans-serif' font-size='12' fill='#222'>\n\
         <title>Time of flipwise and of its peers; shorter is better</title>\n<rect width='100%' height='100%' fill='#fff'/>\n",
        bottom + 30.0
    );
    for (index, (name, colour)) in SERIES.iter().enumerate() {
        let left = LEFT + 160.0 * index as f64;
        svg += &format!(
            "<rect x='{left}' y='14' width='12' height='12' fill='{colour}'/><text x='{}' y='24'>{name}</text>\n",
            left + 18.0
        );
    }
    for seconds in (-4..=2).map(|power| 10f64.powi(power)) {
        let (left, label) = (x(seconds), time(seconds));
        svg += &format!("<path d='M{left:.0} {}V{bottom}' stroke='#e6e6e6'/>", TOP - 8.0);
        svg += &format!("<text x='{left:.0}' y='{}' text-anchor='middle'>{label}</text>\n", bottom + 18.0);
    }
    for (index, row) in comparisons.iter().enumerate() {
        let top = TOP + ROW * index as f64;
        svg += &format!(
            "<text x='{}' y='{}' text-anchor='end'>{}</text>\n",
            LEFT - 10.0,
            top + 24.0,
            row.case.replace('`', "")
        );
        let peer = format!("{}, {}", if row.peer_gave_up { " and no answer" } else { "" }, row.peer.replace('`', ""));
        let bars = [(Some(row.seconds), ""), (row.avx2_seconds, ""), (Some(row.peer_seconds), &peer)];
        for (series, (seconds, label)) in bars.into_iter().enumerate() {
            let (Some(seconds), top) = (seconds, top + 14.0 * series as f64) else { continue };
            svg += &format!(
                "<rect x='{LEFT}' y='{top}' width='{:.0}' height='12' fill='{}'/>",
                x(seconds) - LEFT,
                SERIES[series].1
            );
            svg += &format!(
                "<text x='{:.0}' y='{}' font-size='11'>{}{label}</text>\n",
                x(seconds) + 5.0,
                top + 10.0,
                time(seconds)
            );
        }
    }
    svg + "</svg>\n"
}
