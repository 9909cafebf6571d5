//! The [`Spec`](super::Spec) of each problem. One that needs much code of its own has a file of its own.

mod aoc_2025_10;
mod boj_1080;
mod boj_1285;
mod boj_12927;
mod boj_25376;
mod boj_30023;
mod boj_5998;
mod lights;
mod poj_3279;
mod swea_1220;

pub(super) static ALL: &[super::Spec] = &[
    lights::BOJ_14939,
    boj_25376::SPEC,
    swea_1220::SPEC,
    lights::BOJ_14927,
    lights::BOJ_2138,
    boj_5998::SPEC,
    lights::UVA_10309,
    lights::POJ_1222,
    lights::POJ_1753,
    poj_3279::SPEC,
    boj_1080::SPEC,
    boj_1285::SPEC,
    lights::BOJ_1505,
    lights::BOJ_10472,
    boj_12927::SPEC,
    boj_30023::SPEC,
    aoc_2025_10::PART_1,
    aoc_2025_10::PART_2,
];
