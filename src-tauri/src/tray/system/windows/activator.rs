//! Hearing of a click in the notification centre. A toast's own event is sure to come only while its banner shows.
//! After that, Windows calls the COM class that is registered for the program, and starts the program if need be.

use std::{env, ffi::c_void};

use windows::{
    Win32::{
        Foundation::CLASS_E_NOAGGREGATION,
        System::Com::{
            CLSCTX_LOCAL_SERVER, COINIT_MULTITHREADED, CoInitializeEx, CoRegisterClassObject, IClassFactory,
            IClassFactory_Impl, REGCLS_MULTIPLEUSE,
        },
        UI::Notifications::{
            INotificationActivationCallback, INotificationActivationCallback_Impl, NOTIFICATION_USER_INPUT_DATA,
        },
    },
    core::{BOOL, GUID, IUnknown, Interface, PCWSTR, Ref, Result, implement},
};
use windows_registry::{CURRENT_USER, Key};

/// The uninstaller deletes its key: see packaging/windows/setup.nsi.
const CLASS: GUID = GUID::from_u128(0x6f1d3c52_9b47_4e0a_a8d3_5c27e41b90f6);

/// Called with the arguments of what was clicked, on any thread.
pub(super) type OnActivation = std::sync::Arc<dyn Fn(&str) + Send + Sync>;

#[implement(INotificationActivationCallback, IClassFactory)]
struct Activator(OnActivation);

/// `application` is the program's key under `AppUserModelId`.
pub(super) fn register(application: &Key, on_activation: OnActivation) -> anyhow::Result<()> {
    let factory: IClassFactory = Activator(on_activation).into();
    // SAFETY: the class's id outlives the call, and COM keeps its own reference to the factory.
    unsafe {
        CoInitializeEx(None, COINIT_MULTITHREADED).ok()?;
        CoRegisterClassObject(&CLASS, &factory, CLSCTX_LOCAL_SERVER, REGCLS_MULTIPLEUSE)?;
    }
    let class = format!("{{{CLASS:?}}}");
    let server = CURRENT_USER.create(format!(r"Software\Classes\CLSID\{class}\LocalServer32"))?;
    server.set_string("", format!("\"{}\" --hidden", env::current_exe()?.display()))?;
    Ok(application.set_string("CustomActivator", class)?)
}

impl INotificationActivationCallback_Impl for Activator_Impl {
    fn Activate(&self, _: &PCWSTR, arguments: &PCWSTR, _: *const NOTIFICATION_USER_INPUT_DATA, _: u32) -> Result<()> {
        // SAFETY: Windows passes a text that ends in NUL, or none.
        let arguments = if arguments.is_null() { String::new() } else { unsafe { arguments.to_string() }? };
        (self.0)(&arguments);
        Ok(())
    }
}

impl IClassFactory_Impl for Activator_Impl {
    fn CreateInstance(&self, outer: Ref<IUnknown>, wanted: *const GUID, object: *mut *mut c_void) -> Result<()> {
        if !outer.is_null() {
            return Err(CLASS_E_NOAGGREGATION.into());
        }
        let activator: INotificationActivationCallback = Activator(self.0.clone()).into();
        // SAFETY: both pointers are COM's own, and are passed straight on.
        unsafe { activator.query(wanted, object) }.ok()
    }

    fn LockServer(&self, _: BOOL) -> Result<()> {
        Ok(())
    }
}
