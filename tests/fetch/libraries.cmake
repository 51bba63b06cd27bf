add_dependencies(${program} import-studio-cli)
