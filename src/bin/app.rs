//! The page.

fn main() {
    unseen::ui::start();
}
