//! Sentences for the player from work in the background, kept until the ui is there to show them.

use parking_lot::Mutex;

type Listener = Box<dyn Fn(String) + Send>;

#[derive(Default)]
pub struct Notices(Mutex<Mailbox>);

#[derive(Default)]
struct Mailbox {
    waiting: Vec<String>,
    listener: Option<Listener>,
}

impl Notices {
    pub fn tell(&self, sentence: impl Into<String>) {
        let mut mailbox = self.0.lock();
        match &mailbox.listener {
            Some(listener) => listener(sentence.into()),
            None => mailbox.waiting.push(sentence.into()),
        }
    }

    /// Hands over what is waiting and all that follows, in place of any earlier listener.
    pub fn listen(&self, listener: impl Fn(String) + Send + 'static) {
        let mut mailbox = self.0.lock();
        mailbox.waiting.drain(..).for_each(&listener);
        mailbox.listener = Some(Box::new(listener));
    }
}
