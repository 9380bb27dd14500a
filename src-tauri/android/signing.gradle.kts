
// Parlor: release builds are signed from the environment, so that no key is ever written here.
System.getenv("ANDROID_KEYSTORE")?.takeIf { it.isNotEmpty() }?.let { keystore ->
    android {
        buildTypes.getByName("release").signingConfig = signingConfigs.create("release") {
            storeFile = file(keystore)
            storePassword = System.getenv("ANDROID_KEYSTORE_PASSWORD")
            keyAlias = System.getenv("ANDROID_KEY_ALIAS")
            keyPassword = System.getenv("ANDROID_KEY_PASSWORD")
        }
    }
}
