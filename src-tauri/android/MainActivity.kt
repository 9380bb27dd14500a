package app.parlor.games

import android.content.res.Configuration
import android.graphics.Color
import android.os.Bundle
import android.view.View
import android.webkit.WebView
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

class MainActivity : TauriActivity() {
  // Tauri's own handler of Back is lost whenever the system makes the activity again.
  override val handleBackNavigation = true

  // Tauri cannot tell that a phone is dark, and the page would flash white before it is drawn.
  override fun onWebViewCreate(webView: WebView) {
    val night = resources.configuration.uiMode and Configuration.UI_MODE_NIGHT_MASK
    val page = if (night == Configuration.UI_MODE_NIGHT_YES) "#131628" else "#FAF6EF"
    webView.setBackgroundColor(Color.parseColor(page))
  }

  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    // Before version 140 the WebView tells CSS that the safe-area insets are 0.
    ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { view, insets ->
      val covered = insets.getInsets(
        WindowInsetsCompat.Type.systemBars() or
          WindowInsetsCompat.Type.displayCutout() or
          WindowInsetsCompat.Type.ime()
      )
      view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }
}
