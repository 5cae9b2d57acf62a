//! The wallet, banner and collection.
