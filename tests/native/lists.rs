//! Lists as people bring them.

use unseen::lists::{numbers, words};

#[test]
fn word_lists_give_the_clean_result() {
    for text in [
        "0101\n1100\n0011",
        "\u{feff}0101\r\n1100\r\n\r\n0011\r\n",
        "0101\r1100\r0011",
        "Words for week 3\n\nword\n0101\n1100\n0011\n",
        "\"word\"\n\"0101\"\n'1100\n=\"0011\"",
        "0101, 1100; 0011",
        "0101\t1100\t0011\t\t",
        "0101.1100.0011",
        "0b0101\n0b1100\n0b0011",
        "x1,x2,x3,x4\n0,1,0,1\n1,1,0,0\n,,,\n0,0,1,1",
        "sep=;\n0;1;0;1\n1;1;0;0\n0;0;1;1",
        "x4,x3,x2,x1\n1,0,1,0\n0,0,1,1\n1,1,0,0",
        "Week 3, mine\nid;Word;note\n1;0101;a, b\n2;1100;\n3;0011;\"x; 1\"",
        ",x2,x1,x3,x4,by\n0,1.0,0.0,0.0,1.0,me\n1,1.0,1.0,0.0,0.0,me\n2,0.0,0.0,1.0,1.0,",
        "0.00e+00 1.00e+00 0.00e+00 1.00e+00\n1 1 0 0\n0 0 1 1",
        "i,printed,output,crucial,link\n0,,0b1111,true,#/a\n1,0b0101,0b0111,true,\n2,0b1100,0b0111,true,\n3,0b0011,,false,",
        "Word,,,\n0,1,0,1\n1,1,0,0\n0,0,1,1",
        "x1,x2,x3,x4,label\n0,1,0,1,1\n1,1,0,0,1\n0,0,1,1,1",
        "   x1  x2  x3  x4\n0   0   1   0   1\n1   1   1   0   0\n2   0   0   1   1",
        "[[0. 1. 0. 1.]\n [1. 1. 0. 0.]\n [0. 0. 1. 1.]]",
        r"$\{0101, 1100, 0011\}$",
        "2027 week 3\n0101\n1100\n0011",
        "# mine\n0 1 0 1\n1 1 0 0\n0 0 1 1",
    ] {
        let (cube, words) = words(text, 6).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(words.iter().map(|&word| cube.show(word)).collect::<Vec<_>>(), ["0101", "1100", "0011"], "{text:?}");
    }
}

#[test]
fn an_ambiguous_word_list_names_the_cause() {
    for (text, message) in [
        ("101\n1100\n11", "Line 1: 101 is shorter than 4, as if its leading zeros were dropped"),
        ("101\n110", "set the length to 3 first"),
        ("0101\n011", "Line 2: 011 has length 3"),
        ("1.01E+15\n1100", "spreadsheet"),
        ("1,0101\n2,1100", "Line 2: “2” is not a word"),
        ("0101\nnone\n1100", "Line 2: “none”"),
        ("L = {0101, 0111,\n1111}", "Line 1: “L”"),
        ("Words: 0101\n1111", "Line 1: “Words:”"),
        ("O101\n1111\n0111", "Line 1: “O101”"),
        ("word,in L\n1111,yes\n0000,no", "The column “in l” may say which rows count"),
        ("x1,x2,f\n1,1,1\n0,0,0", "The column “f”"),
        ("a,b,c,label\n1,1,1,1\n0,1,1,0", "The column “label”"),
        ("words\n", "no word in it"),
    ] {
        let error = words(text, 4).unwrap_err();
        assert!(error.contains(message), "{text:?}: {error}");
    }
}

#[test]
fn number_lists_give_the_clean_result() {
    for text in [
        "3\n1200\n3",
        "\u{feff}Survey 2026\r\nvalue\r\n3\r\n\r\n\"1,200\"\r\n3.0\r\n",
        "3, 1200, 3",
        "value,count\n3,2\n1200,1\n7,0",
        "3;2\n1200;1",
        "Count,Value\n2,3\n1,1200",
        "```\n3\n1200\n3\n```",
        "\"3\"\t\"2\"\n1200\t1\t",
        "3:2, 1200:1",
        ",0\n0,3\n1,1200\n2,3",
        "\"x\"\n\"1\" 3\n\"2\" 1200\n\"3\" 3",
        "[3. 1200. 3.]",
        "Word counts\n3\n1200\n3",
        "\"\",\"x\"\n\"1\",3\n\"2\",1200\n\"3\",3",
        "value;note\n3;one, two\n1200;\n3;x",
        "ID,value\n1,3\n2,1200\n3,3",
        "name\tcount\tvalue\nfirst one\t2\t3\nsecond\t1\t1200",
        "3.000000e+00\n1.200000e+03\n3E+00",
    ] {
        assert_eq!(numbers(text), Ok(vec![(3, 2), (1200, 1)]), "{text:?}");
    }
}

#[test]
fn a_quoted_or_indented_title_is_no_header() {
    for title in ["\"Counts, by size\"", "  Sizes"] {
        assert_eq!(numbers(&format!("{title}\n1,5\n2,7")), Ok(vec![(1, 5), (2, 7)]), "{title}");
    }
}

#[test]
fn an_ambiguous_number_list_names_the_cause() {
    for (text, message) in [
        ("1,200\n3,500", "may be one number, or a number and its count"),
        ("3\n1,200\n5", "Line 1 has 1 cell."),
        ("3\n1.200", "Line 2: “1.200”"),
        ("3\n0", "Line 2: “0” is not a whole number from 1"),
        ("3\n-4", "Line 2: “-4”"),
        ("1,2,3\n4,5,6", "Line 1 has 3 cells"),
        ("value\n#N/A\n3", "Line 2: “#N/A”"),
        ("value,count\nabout 3,2\n5,1", "Line 2 has 3 cells"),
        ("３\n4", "Line 1: “３”"),
        ("3\n1.2E+03", "Line 2: “1.2E+03”"),
        ("id,value\n1,3\n2,1,200", "Line 3 has 3 cells"),
        ("time,value\n1,3\n2,1200", "Of the columns “time” and “value”"),
        ("trial,result\n1,5\n2,7", "Of the columns “trial” and “result”"),
        ("5 apples\n7\n9", "Line 1: “apples”"),
        ("value;count\n5;2,5", "Line 2 has 3 cells"),
        ("1. 5\n2. 7", "Line 1: “1.”"),
        ("Data: 1, 2, 3\n4\n5", "Line 1 has 4 cells"),
        ("colour,count\nred,2\nblue,5", "Line 2: “red”"),
        ("value\n", "no number in it"),
    ] {
        let error = numbers(text).unwrap_err();
        assert!(error.contains(message), "{text:?}: {error}");
    }
}
