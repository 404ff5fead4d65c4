//! Lists as people bring them. Each is either read rightly at once, or shown to the user first.

use unseen::{
    export,
    lists::{Column, Layout, List, ListError, Reading, Request, Separator, Wanted},
    scenario::{Export, Format},
};

const WORDS: Wanted = Wanted::Words(4);
const NUMBERS: Wanted = Wanted::Numbers;

fn read(text: &str, wanted: Wanted) -> Reading {
    Request::new(text, wanted).read().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// After the user has said what each column is, and which rows to leave out.
fn chosen(text: &str, wanted: Wanted, columns: &[Column], left_out: &[usize]) -> String {
    let layout = Layout { columns: columns.into(), left_out: left_out.iter().copied().collect() };
    outcome(&Request { layout: Some(layout), ..Request::new(text, wanted) }.read().unwrap())
}

/// The words, or each number with its count, or the error.
fn outcome(reading: &Reading) -> String {
    let items: Vec<String> = match &reading.list {
        Ok(List::Words(cube, words)) => words.iter().map(|&word| cube.show(word)).collect(),
        Ok(List::Numbers(counts)) => counts.iter().map(|(number, count)| format!("{number}:{count}")).collect(),
        Err(error) => return error.to_string(),
    };
    items.join(" ")
}

#[track_caller]
fn assert_read(texts: &[&str], wanted: Wanted, is_plain: bool, expected: &str) {
    for text in texts {
        let reading = read(text, wanted);
        assert_eq!((reading.is_plain, &*outcome(&reading)), (is_plain, expected), "{text:?}");
    }
}

#[test]
fn one_column_of_words_or_documented_headers_load_at_once() {
    let texts = [
        "0101\n1100\n0011",
        "\u{feff}0101\r\n1100\r\n\r\n0011\r\n",
        "0101\r1100\r0011",
        "My words\n\nword\n0101\n1100\n0011\n",
        "Word list\n0101\n1100\n0011\n",
        "\"word\"\n\"0101\"\n'1100\n=\"0011\"",
        "0b0101\n0b1100\n0b0011",
        "[\"0101\", \"1100\", \"0011\"]",
        "x1,x2,x3,x4\n0,1,0,1\n1,1,0,0\n,,,\n0,0,1,1",
        "x4,x3,x2,x1\n1,0,1,0\n0,0,1,1\n1,1,0,0",
        "x1,x2,x3,x4\nFALSE,TRUE,FALSE,TRUE\nTRUE,TRUE,FALSE,FALSE\nFALSE,FALSE,TRUE,TRUE",
        "i,printed,output,crucial,link\n0,,0b1111,true,#/a\n1,0b0101,0b0111,true,\n2,0b1100,0b0111,true,\n3,0b0011,,false,",
    ];
    assert_read(&texts, Wanted::Words(6), true, "0101 1100 0011");
}

#[test]
fn an_exported_run_loads_as_its_order() {
    for rivals in ["", "&versus=stubborn"] {
        let link = format!("#/generate?n=3&language=x1&words=101.111{rivals}&v=1");
        let file = export::file(&Export::new(&link, Format::Csv)).unwrap();
        assert_read(&[&file], Wanted::Words(3), true, "101 111 110 100");
    }
}

#[test]
fn other_tables_of_words_are_offered_with_the_likely_reading() {
    let texts = [
        "Words for week 3\n\nword\n0101\n1100\n0011\n",
        "2027 week 3\n0101\n1100\n0011",
        "0101\t1100\t0011\t\t",
        "0101, 1100, 0011",
        r"$\{0101, 1100, 0011\}$",
        "sep=;\n0;1;0;1\n1;1;0;0\n0;0;1;1",
        "Week 3, mine\nid;Word;note\n1;0101;a, b\n2;1100;\n3;0011;\"x; 1\"",
        ",x2,x1,x3,x4,by\n0,1.0,0.0,0.0,1.0,me\n1,1.0,1.0,0.0,0.0,me\n2,0.0,0.0,1.0,1.0,",
        "0.00e+00 1.00e+00 0.00e+00 1.00e+00\n1 1 0 0\n0 0 1 1",
        "Word,,,\n0,1,0,1\n1,1,0,0\n0,0,1,1",
        "x1,x2,x3,x4,label\n0,1,0,1,1\n1,1,0,0,1\n0,0,1,1,1",
        "[[0. 1. 0. 1.]\n [1. 1. 0. 0.]\n [0. 0. 1. 1.]]",
        "# mine\n0 1 0 1\n1 1 0 0\n0 0 1 1",
    ];
    assert_read(&texts, Wanted::Words(6), false, "0101 1100 0011");
}

#[test]
fn one_column_of_numbers_or_documented_headers_load_at_once() {
    let texts = [
        "3\n1200\n3",
        "value,count\n3,2\n1200,1\n7,0",
        "Count,Value\n2,3\n1,1200",
        "```\n3\n1200\n3\n```",
        "Word counts\n3\n1200\n3",
        "ID,value\n1,3\n2,1200\n3,3",
        "3.000000e+00\n1.200000e+03\n3E+00",
        "[3, 1200, 3]",
        r#"[{"value": 3, "count": 2}, {"count": 1, "value": 1200}]"#,
    ];
    assert_read(&texts, NUMBERS, true, "3:2 1200:1");
}

#[test]
fn other_tables_of_numbers_are_offered_with_the_likely_reading() {
    let texts = [
        "\u{feff}Survey 2026\r\nvalue\r\n3\r\n\r\n\"1,200\"\r\n3.0\r\n",
        "3\n1,200\n3",
        "3, 1200, 3",
        "[3. 1200. 3.]",
        ",0\n0,3\n1,1200\n2,3",
        "\"\",\"x\"\n\"1\",3\n\"2\",1200\n\"3\",3",
        "value;note\n3;one, two\n1200;\n3;x",
        "name\tcount\tvalue\nfirst one\t2\t3\nsecond\t1\t1200",
    ];
    assert_read(&texts, NUMBERS, false, "3:2 1200:1");
}

#[test]
fn where_several_columns_could_be_the_list_none_is_chosen() {
    let texts = [
        "timestamp,value\n1700000000,3\n1700000060,5\n",
        "student_id,score\n1001,5\n1002,7\n1005,5\n",
        "Note\n1,3\n2,0\n1,7\n",
        "1,200\n3,500",
        "1,2,3\n4,5,6",
        "trial,result\n1,5\n2,7",
        "1. 5\n2. 7",
        "colour,count\nred,2\nblue,5",
        "3;2\n1200;1",
        "3:2, 1200:1",
    ];
    assert_read(&texts, NUMBERS, false, "Say which column has the numbers.");
    let texts = ["1,0101\n2,1100", "c three clauses\np cnf 4  3 \n 1 -2 0\n2 3\n 4 0\n-1 -4 0\n%\n0\n"];
    assert_read(&texts, WORDS, false, "Say which column has the words, or which have their bits.");
}

#[test]
fn the_users_choice_of_columns_is_followed() {
    use Column::{Bit, Counts, Filter, Ignored, Numbers};
    for (text, columns, expected) in [
        ("timestamp,value\n1700000000,3\n1700000060,5\n", [Ignored, Numbers], "3:1 5:1"),
        ("student_id,score\n1001,5\n1002,7\n1005,5\n", [Ignored, Numbers], "5:2 7:1"),
        ("3;2\n1200;1", [Numbers, Counts], "3:2 1200:1"),
        ("\"3\"\t\"2\"\n1200\t1\t", [Numbers, Counts], "3:2 1200:1"),
        (r#"{"3": 2, "1200": 1}"#, [Numbers, Counts], "3:2 1200:1"),
    ] {
        assert_eq!(chosen(text, NUMBERS, &columns, &[]), expected, "{text:?}");
    }
    assert_eq!(chosen("\"x\"\n\"1\" 3\n\"2\" 1200\n\"3\" 3", NUMBERS, &[Ignored, Numbers], &[0]), "3:2 1200:1");
    for title in ["\"Counts, by size\"", "  Sizes"] {
        assert_eq!(chosen(&format!("{title}\n1,5\n2,7"), NUMBERS, &[Numbers, Counts], &[0]), "1:5 2:7", "{title}");
    }
    let printed_frame = "   x1  x2  x3  x4\n0   0   1   0   1\n1   1   1   0   0\n2   0   0   1   1";
    assert_eq!(chosen(printed_frame, WORDS, &[Ignored, Bit, Bit, Bit, Bit], &[0]), "0101 1100 0011");
    assert_eq!(chosen("a,b,c,label\n1,1,1,1\n0,1,1,0", WORDS, &[Bit, Bit, Bit, Filter], &[]), "111");
}

#[test]
fn decimal_commas_are_refused_once_they_are_known_not_to_separate() {
    let request = Request { separator: Some(Separator::None), ..Request::new("Note\n1,3\n2,0\n1,7\n", NUMBERS) };
    assert_eq!(outcome(&request.read().unwrap()), "Line 2: “1,3” is not a whole number from 1 on.");
}

#[test]
fn a_total_is_in_the_preview_and_can_be_left_out() {
    let text = format!("item,weight\n{}plum,12\nTotal,632\n", "pear,31\n".repeat(20));
    let reading = read(&text, NUMBERS);
    let total = reading.preview.last().unwrap();
    assert!(!reading.is_plain);
    assert_eq!((total.line, total.cells.join(",")), (23, "Total,632".into()));
    assert_eq!(chosen(&text, NUMBERS, &reading.layout.columns, &[total.place]), "12:1 31:20");
}

#[test]
fn a_trailing_separator_adds_no_column() {
    let reading = read("item,weight,\npear,31,\nplum,12,\nfig,31,\n", NUMBERS);
    assert_eq!(outcome(&reading), "12:1 31:2");
    assert_eq!(reading.list.unwrap().summary(), "3 numbers, from 12 to 31");
}

#[test]
fn nested_arrays_are_a_word_each() {
    assert_read(&["[[0,1,0,1],[1,1,1,0]]"], WORDS, false, "0101 1110");
}

#[test]
fn a_truth_table_offers_the_words_where_it_is_true() {
    assert_read(&["x1 x2 x3 y\n0 0 0 0\n0 0 1 1\n0 1 0 0\n1 1 1 1\n"], WORDS, false, "001 111");
    assert_read(&["word,in L\n1111,yes\n0000,no"], WORDS, false, "1111");
    assert_read(&["x1,x2,f\n1,1,1\n0,0,0"], WORDS, false, "11");
}

#[test]
fn a_first_line_that_may_be_data_is_never_dropped_unseen() {
    for (text, wanted) in [
        ("L = {0101, 0111,\n1111}", WORDS),
        ("Words: 0101\n1111", WORDS),
        ("O101\n1111\n0111", WORDS),
        ("5 apples\n7\n9", NUMBERS),
        ("Data: 1, 2, 3\n4\n5", NUMBERS),
        ("score\nabsent\n4\n5", NUMBERS),
    ] {
        let reading = read(text, wanted);
        assert!(!reading.is_plain, "{text:?}");
        assert!(reading.preview[0].line == 1 || reading.header == [text.lines().next().unwrap()], "{text:?}");
    }
}

#[test]
fn documented_names_that_do_not_add_up_are_asked_about() {
    for (text, wanted) in [
        ("x1,x3\n0,1\n1,1", WORDS),
        ("x1,x1\n0,1\n1,1", WORDS),
        ("word,printed\n0101,0111", WORDS),
        ("value,number\n1,2\n3,4", NUMBERS),
    ] {
        assert!(!read(text, wanted).is_plain, "{text:?}");
    }
}

#[test]
fn an_error_names_its_cause_and_its_line_which_the_preview_has() {
    let far = format!("{}\n\nnone\n{}", "7\n".repeat(40), "7\n".repeat(40));
    for (text, wanted, message) in [
        ("101\n1100\n11", WORDS, "Line 1: 101 is shorter than 4, as if its leading zeros were dropped"),
        ("101\n110", WORDS, "set the length to 3 first"),
        ("0101\n011", WORDS, "Line 2: 011 has length 3"),
        ("1.01E+15\n1100", WORDS, "spreadsheet"),
        ("0101\nnone\n1100", WORDS, "Line 2: “none”"),
        ("0101, 1100; 0011", WORDS, "Line 1: “0101, 1100”"),
        ("0101.1100.0011", WORDS, "Line 1: “0101.1100.0011”"),
        ("x1,x2\n0,1\n1\n1,1", WORDS, "Line 3: A bit is missing"),
        ("words\n", WORDS, "no word in it"),
        ("3\n1.200", NUMBERS, "Line 2: “1.200”"),
        ("3\n0", NUMBERS, "Line 2: “0” is not a whole number from 1"),
        ("3\n-4", NUMBERS, "Line 2: “-4”"),
        ("value\n#N/A\n3", NUMBERS, "Line 2: “#N/A”"),
        ("value,count\nabout 3,2\n5,1", NUMBERS, "Line 2: “about 3”"),
        ("３\n4", NUMBERS, "Line 1: “３”"),
        ("3\n1.2E+03", NUMBERS, "Line 2: “1.2E+03”"),
        ("id,value\n1,3\n2,1,200", NUMBERS, "Line 3: It has 3 cells"),
        ("value;count\n5;2,5", NUMBERS, "Line 2: “2,5”"),
        (r#"[1, 2, "x"]"#, NUMBERS, "Line 1: “x”"),
        ("\n[\n {\n  \"value\": 3\n },\n {\n  \"value\": 2.5\n }\n]", NUMBERS, "Line 6: “2.5”"),
        ("{\"data\": [\n\n 1, 2,\n true]}", NUMBERS, "Line 4: “true”"),
        (&far, NUMBERS, "Line 43: “none”"),
        ("value\n", NUMBERS, "no number in it"),
    ] {
        let reading = read(text, wanted);
        assert!(!reading.is_plain && outcome(&reading).contains(message), "{text:?}: {}", outcome(&reading));
        if let Err(ListError::InLine { line, .. }) = reading.list {
            assert!(reading.preview.iter().any(|row| row.line == line), "{text:?}");
        }
    }
    let cut_off = Request::new("{\"a\": [1, 2],\n\"b\":", NUMBERS).read();
    assert!(cut_off.unwrap_err().to_string().starts_with("Line 2: It is not JSON"));
}
