fn main() -> std::io::Result<()> {
    napi_build::setup();
    // napi-derive writes into this folder, but does not make it.
    std::env::var_os("NAPI_TYPE_DEF_TMP_FOLDER").map_or(Ok(()), std::fs::create_dir_all)
}
